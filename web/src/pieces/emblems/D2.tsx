export default (
  <>
    <circle class="body neon" cx="24" cy="24" r="20" />
    <path class="spark" d="M28 7 13 27h9l-3 14 16-21h-9z" />
  </>
);
