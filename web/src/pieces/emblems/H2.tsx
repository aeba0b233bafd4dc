export default (
  <>
    <path class="neon" d="M24 4v40M16 44h16" />
    <path class="body neon" d="M14 8h22l7 6-7 6H14z" />
    <path class="wall neon" d="M34 24H12l-7 6 7 6h22z" />
    <path class="lit" d="M21 12a2 2 0 1 0 .1 0M31 12a2 2 0 1 0 .1 0M22 28a2 2 0 1 0 .1 0" />
  </>
);
