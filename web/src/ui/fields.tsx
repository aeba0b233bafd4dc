import { useId } from "preact/hooks";

interface SelectProps<T> {
  label: string;
  value: T;
  choices: [T, string][];
  onChange: (value: T) => void;
  /** The label is for screen readers only. */
  bare?: boolean;
  disabled?: boolean;
}

export function Select<T>({ label, value, choices, onChange, bare, disabled }: SelectProps<T>) {
  const id = useId();
  return (
    <div class={bare ? "bare" : "field"}>
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        disabled={disabled}
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([choice, text]) => (
          <option key={text} value={String(choice)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export const Switch = ({ label, on, onChange }: SwitchProps) => (
  <label class="field">
    {label}
    <input
      type="checkbox"
      checked={on}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  </label>
);

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, n) => n + 1);
