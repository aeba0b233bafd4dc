import { useId } from "preact/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { type Key, say, t } from "../words";

interface Props {
  icon: IconName;
  /** The words under it have the key `door.NAME`. */
  name: Key;
  href: string;
  isNext?: boolean;
}

/** A link that says what lies behind it. */
export function Door({ icon, name, href, isNext }: Props) {
  const about = useId();
  return (
    <a
      class={isNext ? "door button primary" : "door button"}
      aria-label={t(name)}
      aria-describedby={about}
      href={href}
    >
      <Icon name={icon} />
      <b>{t(name)}</b>
      <span id={about}>{say(`door.${name}`)}</span>
    </a>
  );
}
