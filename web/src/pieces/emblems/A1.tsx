export default (
  <>
    <path
      class="body neon"
      d="M9 16a4 4 0 0 1 8-2 4 4 0 0 1 8-1 4 4 0 0 1 8 1 4 4 0 0 1 8 2v14l-6 7v7H16v-7l-7-8z"
    />
    <path class="thin" d="M17 14v8M25 13v8M33 14v9M9 23h14a4 4 0 0 1 0 8h-6" />
    <path class="spark" d="m3 6 5 1-2 3zM45 5l-2 5-3-3zM24 1l2 5h-4z" />
  </>
);
