import { useEffect } from "preact/hooks";
import { notice } from "../state";
import { useStore } from "../store";

export function Notice() {
  const shown = useStore(notice);
  useEffect(() => {
    const timer = setTimeout(() => shown && notice.set(null), 7000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notice" role="alert">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
