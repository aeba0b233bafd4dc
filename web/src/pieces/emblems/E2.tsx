export default (
  <>
    <path
      class="body neon"
      d="M17 35c-8-3-12-8-11-14 1-4 5-4 8-2C12 8 19 4 28 4s14 6 14 15c0 7-3 12-7 16z"
    />
    <path class="thin" d="M14 19c3 2 4 4 4 7M26 10c5 0 9 2 10 7" />
    <path class="lit neon" d="M17 36h18v8H17z" />
  </>
);
