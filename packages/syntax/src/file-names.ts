const NAMES = {
  javascript: /\.([cm]?[jt]s|[jt]sx)$/,
  component: /\.(vue|svelte)$/,
  ruby: /\.(rb|rake|gemspec|ru)$|(^|\/)(gem|rake|pod|vagrant)file$/,
  php: /\.php$/,
  shell: /\.((ba)?sh|bats)$|(^|\/)\.(bashrc|bash_profile)$/,
  python: /\.py[iw]?$/,
  rust: /\.rs$/,
  go: /\.go$/,
  java: /\.java$/,
  json: /\.(json[cl]?|ndjson|geojson|ipynb|webmanifest|code-workspace)$/,
  yaml: /\.ya?ml$/,
  toml: /\.toml$|(^|\/)(pipfile|(cargo|poetry|uv)\.lock)$/,
  c: /\.([ch](pp|xx|\+\+)?|cc|hh|cuh?|ino|mm?)$/,
  csharp: /\.cs$/,
}

export type LanguageName = keyof typeof NAMES

/** The form of a path that every pattern here is written for. */
export const plainPath = (path: string): string => path.replaceAll('\\', '/').toLowerCase()

const INTERPRETERS: Record<string, LanguageName> = { sh: 'shell', bash: 'shell', python3: 'python', ruby: 'ruby' }

/** A script with no extension is known by its first line. */
export function languageOf(path: string, bytes: Uint8Array): LanguageName | undefined {
  const named = (Object.keys(NAMES) as LanguageName[]).find((name) => NAMES[name].test(path))
  if (named || /\.[^/]*$/.test(path)) return named
  const interpreter = /^#!.*?[/ ](sh|bash|python3|ruby)\s/.exec(new TextDecoder().decode(bytes.subarray(0, 100)))?.[1]
  return INTERPRETERS[interpreter ?? '']
}
