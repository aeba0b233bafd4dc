export default (
  <>
    <path class="wall neon" d="m6 5 18 11L42 5v10L24 26 6 15z" />
    <path class="body neon" d="m6 23 18 11 18-11v10L24 44 6 33z" />
  </>
);
