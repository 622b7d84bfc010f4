/** What a host knows of its paths. They may be relative. */
export interface PathProbe {
  /** What `~` stands for, if that is known. */
  home: () => string | undefined
  exists: (path: string) => boolean | Promise<boolean>
}

type Rewrite = (path: string, probe: PathProbe) => string

const QUOTED = /^(?:"(.+)"|'(.+)'|`(.+)`|“(.+)”|‘(.+)’|<(.+)>)$/s
const HOME = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\]|$)/
/** Up to where the path starts. A URL that names another machine does not match. */
const FILE_URL = /^file:(?:\/\/(?:localhost)?)?(?:\/?(?=[a-z](?::|%3A)[/\\])|(?=\/(?!\/)))/i

function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** Nobody means these as part of a new file's name. */
const PLAIN: Rewrite[] = [
  (path) => path.replace(/^[\p{Cf}\s]+/u, '').trimEnd(),
  (path) => path.replace(QUOTED, '$1$2$3$4$5$6'),
  (path) => (FILE_URL.test(path) ? percentDecoded(path.replace(FILE_URL, '')) : path),
  (path, { home }) => path.replace(HOME, (written) => home() ?? written),
]

/** A name may hold these, as `@types` does, so they are undone only to reach a file that exists. */
const DOUBTFUL: Rewrite[] = [
  (path) => path.replace(/^@/, ''),
  (path) => path.replace(/\\([ '"()[\]&$!#;])/g, '$1'),
  percentDecoded,
]

/** Past this, no system takes the path, however it is spelled. */
const MAX_PATH_LENGTH = 32_768
const MAX_REWRITES = 8

/** `path`, then what each rewrite in turn leaves of it. */
function stepsFrom(path: string, rewrites: Rewrite[], probe: PathProbe): string[] {
  const steps = [path]
  while (steps.length <= MAX_REWRITES) {
    const last = steps.at(-1)!
    const next = rewrites.map((rewrite) => rewrite(last, probe)).find((other) => other && other !== last)
    if (!next || next.includes('\0')) break
    steps.push(next)
  }
  return steps
}

/** The path that a person or a model meant. A file whose name is just as it was written always wins. */
export async function respellPath(path: string, probe: PathProbe): Promise<string> {
  if (path.length > MAX_PATH_LENGTH) return path
  const steps = stepsFrom(path, [...PLAIN, ...DOUBTFUL], probe)
  if (steps.length === 1) return path
  for (const step of steps) if (await probe.exists(step)) return step
  return stepsFrom(path, PLAIN, probe).at(-1)!
}
