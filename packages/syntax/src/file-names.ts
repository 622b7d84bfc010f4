const NAMES = {
  javascript: /\.([cm]?[jt]s|[jt]sx)$/,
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

export const languageOf = (path: string): LanguageName | undefined =>
  (Object.keys(NAMES) as LanguageName[]).find((name) => NAMES[name].test(path))
