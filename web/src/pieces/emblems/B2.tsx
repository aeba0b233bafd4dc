export default (
  <>
    <path class="body neon" d="M14 4 3 19h7v23h8V19h7z" />
    <path class="wall neon" d="m34 44 11-15h-7V6h-8v23h-7z" />
  </>
);
