export default (
  <>
    <path class="neon" fill="none" d="M24 6v37M15 43h18M8 16l32-7" />
    <path class="thin" d="M8 16 2 31M8 16l7 15M40 9l-7 14M40 9l6 14" />
    <path class="body neon" d="M2 31h13a6 6 0 0 1-13 0M33 23h13a6 6 0 0 1-13 0" />
    <circle class="spark" cx="24" cy="12" r="4" />
  </>
);
