export default (
  <>
    <path class="body neon" d="M4 32h40v12H4zM4 20h40v12H4zM14 8h20v12H14z" />
    <path class="neon" d="M24 20v12M14 32v12M34 32v12" />
    <path class="spark" d="M16 10h16v8H16z" />
  </>
);
