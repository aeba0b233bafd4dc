export default (
  <>
    <path
      class="body neon"
      d="M19 14 15 4h18l-4 10c9 6 13 14 12 21s-7 9-17 9-16-2-17-9 3-15 12-21z"
    />
    <path class="neon" fill="none" d="M18 14h12M28 24c-8-4-12 4-4 5s4 9-4 5M24 20v18" />
  </>
);
