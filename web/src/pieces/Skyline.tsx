import { upTo } from "../ui/fields";
import { Building } from "./Building";

export const Skyline = () => (
  <div class="skyline">
    {upTo(6).map((number) => (
      <div key={number} data-casino={number}>
        <Building number={number} />
      </div>
    ))}
  </div>
);
