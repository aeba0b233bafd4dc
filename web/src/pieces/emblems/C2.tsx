export default (
  <>
    <path class="body neon" d="M12 28a8 8 0 0 1 0-16 12 12 0 0 1 22-1 8.5 8.5 0 0 1 2 17z" />
    <path class="spark" d="M25 20 16 35h7l-3 12 13-17h-7l4-10z" />
    <path class="thin" d="m10 34-2 6M39 34l-2 6" />
  </>
);
