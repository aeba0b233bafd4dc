export default (
  <>
    <path class="neon" fill="none" d="M12 28v15M36 28v15M7 43h10M31 43h10M12 15v-4M36 15v-4" />
    <path class="body neon" d="M3 15h42v13H3z" />
    <path class="lit" d="m6 27 7-11h6l-7 11zM18 27l7-11h6l-7 11zM30 27l7-11h6l-7 11z" />
    <path class="spark" d="M12 4a4 4 0 1 0 .1 0M36 4a4 4 0 1 0 .1 0" />
  </>
);
