export default (
  <>
    <path class="spark" d="M16 8a6 6 0 1 0 .1 0M25 3a6 6 0 1 0 .1 0M33 9a6 6 0 1 0 .1 0" />
    <path class="body neon" d="M7 18h34v5h-3c8 10 2 21-8 21H18C8 44 2 33 10 23H7z" />
    <path class="neon" fill="none" d="M19 27h10l-7 12" />
  </>
);
