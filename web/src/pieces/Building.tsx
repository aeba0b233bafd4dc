// The six casinos and the slot machine. Each takes its colours from the `data-casino` around it.

const Cactus = () => (
  <>
    <circle class="haze" cx="142" cy="46" r="24" />
    <path class="far" d="M0 150v-38l14-4 6-22h22l6 26 104 4 8-18h18l6 16 16 4v32z" />
    <path class="wall neon" d="M28 150v-42h20V96h26V86h52v10h26v12h20v42" />
    <path
      class="body neon"
      d="M90 86V66H78a14 14 0 0 1-14-14V36a7 7 0 0 1 14 0v16h12V20a10 10 0 0 1 20 0v22h12V28a7 7 0 0 1 14 0v14a14 14 0 0 1-14 14h-12v30z"
    />
    <path class="thin" d="M100 22v58M71 38v14M129 30v12" />
    <path class="spark" d="m100 2 3 5 6-1-3 5H94l-3-5 6 1z" />
    <path
      class="lit"
      d="M38 134v-10a5 5 0 0 1 10 0v10zM58 134v-18a5 5 0 0 1 10 0v18zM132 134v-18a5 5 0 0 1 10 0v18zM152 134v-10a5 5 0 0 1 10 0v10z"
    />
    <path class="bulbs" d="M56 103h90" />
  </>
);

const Comet = () => (
  <>
    <path class="haze" d="M12 62 62 16a9 9 0 0 1 8 14z" />
    <circle class="lit" cx="66" cy="23" r="5" />
    <circle class="body" cx="160" cy="40" r="11" />
    <ellipse class="thin" cx="160" cy="40" rx="21" ry="5" transform="rotate(-20 160 40)" />
    <path class="body neon" d="M86 62 72 82v14l16-10M114 62l14 20v14l-16-10" />
    <path class="wall neon" d="M88 90C78 56 84 26 100 6c16 20 22 50 12 84z" />
    <path class="spark" d="M100 9q7 10 10 19H90q3-9 10-19" />
    <circle class="lit neon" cx="100" cy="46" r="7" />
    <path class="wall neon" d="M48 150v-26h104v26" />
    <path class="body neon" d="M20 116q80-52 160 0-80 28-160 0z" />
    <path class="bulbs" d="M42 114q58 14 116 0" />
    <path class="lit" d="M56 134h9v10h-9zM71 134h9v10h-9zM120 134h9v10h-9zM135 134h9v10h-9z" />
  </>
);

const Cove = () => (
  <>
    <path
      class="thin"
      d="M30 40a5 5 0 1 0 .1 0M42 22a3 3 0 1 0 .1 0M168 30a6 6 0 1 0 .1 0M178 56a3 3 0 1 0 .1 0"
    />
    <path
      class="coral"
      d="M20 150v-44m0 22-11-12v-12m11 14 10-12V92M180 150v-50m0 26 11-12v-10m-11 12-10-12V90"
    />
    <path
      class="body neon"
      d="M76 104 44 76a15 15 0 0 1 8-26 16 16 0 0 1 26-20 25 25 0 0 1 44 0 16 16 0 0 1 26 20 15 15 0 0 1 8 26l-32 28z"
    />
    <path class="thin" d="M100 100 52 50M100 100 78 30M100 100V20M100 100l22-70M100 100l48-50" />
    <circle class="lit" cx="100" cy="88" r="13" />
    <path class="wall neon" d="M36 150v-42q8-10 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0v42" />
    <path
      class="lit"
      d="M50 122a5 5 0 1 0 .1 0M68 122a5 5 0 1 0 .1 0M132 122a5 5 0 1 0 .1 0M150 122a5 5 0 1 0 .1 0"
    />
    <path class="bulbs" d="M44 142h114" />
  </>
);

const Lantern = () => (
  <>
    <circle class="haze" cx="100" cy="62" r="52" />
    <path class="wall neon" d="M52 150v-40h96v40M68 98V74h64v24M82 62V42h36v20" />
    <path class="body neon" d="M62 34q26 2 38-20 12 22 38 20-4 10-18 10H80q-14 0-18-10z" />
    <path class="body neon" d="M44 66q24 4 36-8h40q12 12 36 8-6 12-22 12H66q-16 0-22-12z" />
    <path class="body neon" d="M20 100q30 6 46-8h68q16 14 46 8-8 14-28 14H48q-20 0-28-14z" />
    <path class="thin" d="M100 14V3M30 108v8M170 108v8M51 74v5M149 74v5M30 134v7M170 134v7" />
    <path
      class="spark"
      d="M30 116a10 9 0 1 0 .1 0M170 116a10 9 0 1 0 .1 0M51 79a6 6 0 1 0 .1 0M149 79a6 6 0 1 0 .1 0"
    />
    <path
      class="lit"
      d="M94 48h12v7H94zM78 82h10v7H78zM95 82h10v7H95zM112 82h10v7h-10zM60 122h12v20H60zM128 122h12v20h-12z"
    />
  </>
);

const Palace = () => (
  <>
    <path class="haze" d="M0 56q40-44 90-26t110-22v24q-56 36-108 20T0 76z" />
    <path class="wall neon" d="M24 150V104l13-26 13 26v46M150 150v-46l13-26 13 26v46" />
    <path class="body neon" d="M50 150V82l16-38 16 38v68M118 150V82l16-38 16 38v68" />
    <path class="wall neon" d="M78 150V72l22-42 22 42v78" />
    <path class="thin" d="m78 72 22 12 22-12M100 30v54M50 82l16 8 12-6M150 82l-16 8-12-6" />
    <path class="neon" fill="none" d="M100 3v26M89 9.5l22 13M111 9.5l-22 13" />
    <path
      class="lit"
      d="m64 100 5 8-5 8-5-8zM136 100l5 8-5 8-5-8zM37 112l4 7-4 7-4-7zM163 112l4 7-4 7-4-7zM100 92l6 10-6 10-6-10z"
    />
    <path class="bulbs" d="M32 140h138" />
  </>
);

const Owl = () => (
  <>
    <path class="haze" d="M44 130 0 10l26-6zM156 130 174 4l26 6z" />
    <path class="wall neon" d="M24 150v-30h20V98h18v52M176 150v-30h-20V98h-18v52" />
    <path class="wall neon" d="M62 150V78h76v72" />
    <path class="body neon" d="M66 10l18 12h32l18-12v42q0 26-34 38-34-12-34-38z" />
    <path class="lit neon" d="M85 32a12 12 0 1 0 .1 0M115 32a12 12 0 1 0 .1 0" />
    <path class="wall" d="M86 39a5 5 0 1 0 .1 0M114 39a5 5 0 1 0 .1 0" />
    <path class="spark" d="m100 52 6 6-6 12-6-12z" />
    <path class="thin" d="M72 92v54M82 96v50M118 96v50M128 92v54M53 106v40M147 106v40" />
    <path class="bulbs" d="M34 128v18M166 128v18M92 102h18" />
  </>
);

const SlotMachine = () => (
  <>
    <circle class="haze" cx="96" cy="64" r="60" />
    <g class="lever">
      <path class="neon" fill="none" d="M150 104h16l6-50" />
      <circle class="spark" cx="173" cy="46" r="10" />
    </g>
    <path class="body neon" d="M44 58a52 44 0 0 1 104 0z" />
    <path class="wall neon" d="M40 150V58h112v92" />
    <path class="spark" d="m96 22 5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z" />
    <path class="lit neon" d="M50 70h28v42H50zM82 70h28v42H82zM114 70h28v42h-28z" />
    <path
      class="body sevens"
      d="M55 79h18v5q-7 8-8 20h-7q1-11 7-19H55zM87 79h18v5q-7 8-8 20h-7q1-11 7-19H87zM119 79h18v5q-7 8-8 20h-7q1-11 7-19h-10z"
    />
    <path class="body neon" d="M68 132h56v10H68z" />
    <path class="bulbs" d="M52 122h90M55 52a43 34 0 0 1 82 0" />
  </>
);

const BUILDINGS = [Cactus, Comet, Cove, Lantern, Palace, Owl, SlotMachine];

export function Building({ number }: { number: number }) {
  const Drawing = BUILDINGS[number - 1];
  return (
    <svg
      class="building"
      viewBox="0 0 200 150"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <Drawing />
    </svg>
  );
}
