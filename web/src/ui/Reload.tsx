/** An installed app has no button of the browser's for this. */
export const Reload = ({ label }: { label: string }) => (
  <button type="button" class="primary large" onClick={() => location.reload()}>
    {label}
  </button>
);
