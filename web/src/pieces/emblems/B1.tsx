export default (
  <>
    <circle class="body neon" cx="24" cy="27" r="17" />
    <path class="neon" fill="none" d="M24 16v11l7 5M19 4h10M24 4v6M38 11l3-3" />
    <circle class="lit" cx="24" cy="27" r="3" />
  </>
);
