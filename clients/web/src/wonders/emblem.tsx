/** The illustration that stands for the game in the list of games. */
export function Emblem() {
  return (
    <svg viewBox="0 0 160 70" aria-hidden="true">
      <rect width="160" height="70" fill="#7a3b2e" />
      <circle cx="112" cy="30" r="17" fill="#f0c75e" />
      <path d="M8 62 52 14l44 48z" fill="#e2b877" />
      <path d="M52 14l44 48H66z" fill="#b3854a" />
      <path
        d="M98 42l26-11 26 11zM100 44h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5z"
        fill="#f7f1e1"
      />
      <rect y="62" width="160" height="8" fill="#3d2018" />
    </svg>
  );
}
