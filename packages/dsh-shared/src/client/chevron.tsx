/** Points down. */
export const Chevron = () => (
  <svg className="hl-chevron" viewBox="0 0 14 14" aria-hidden>
    <path d="M3 5.25l4 4 4-4" />
  </svg>
)
