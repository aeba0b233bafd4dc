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
export const Door = ({ icon, name, href, isNext }: Props) => (
  <div class={isNext ? "door button primary" : "door button"}>
    <Icon name={icon} />
    <a href={href}>{t(name)}</a>
    <span>{say(`door.${name}`)}</span>
  </div>
);
