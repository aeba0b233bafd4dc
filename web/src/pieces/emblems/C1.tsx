export default (
  <>
    <path
      class="body neon"
      d="M14 27V11a3 3 0 0 1 6 0V7a3 3 0 0 1 6 0v2a3 3 0 0 1 6 0v5a3 3 0 0 1 6 0v18c0 8-5 13-13 13-10 0-13-8-19-17a3 3 0 0 1 5-3z"
    />
    <path class="thin" d="M20 11v12M26 9v14M32 14v10" />
    <path class="spark" d="m3 9 6 2-3 3zM45 4l-2 6-3-3z" />
  </>
);
