export default (
  <>
    <rect
      class="body neon"
      x="6"
      y="10"
      width="32"
      height="32"
      rx="7"
      transform="rotate(-10 22 26)"
    />
    <path class="lit" d="M15 19a3 3 0 1 0 .1 0M27 17a3 3 0 1 0 .1 0" />
    <path class="neon" fill="none" d="M14 32q10 8 17-3" />
    <path class="spark" d="m40 1 2 5 5 2-5 2-2 5-2-5-5-2 5-2z" />
  </>
);
