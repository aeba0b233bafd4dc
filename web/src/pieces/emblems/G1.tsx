export default (
  <>
    <path class="wall neon" d="M8 19h32v25H8z" />
    <path class="body neon" d="m4 12 38-7 1 7-38 7z" />
    <path class="neon" fill="none" d="M20 28c0-6 9-6 9 0 0 3-5 3-5 7M24 39v.1" />
  </>
);
