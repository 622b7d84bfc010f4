import { abridge, HashlineError } from '../errors.ts'

export const errnoOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errnoOf(error) ?? '')

/** A link in the place of a folder may lead in a circle. Nothing lies behind it. */
export const leadsNowhere = (error: unknown): boolean => isMissing(error) || errnoOf(error) === 'ELOOP'

/** Turns the system's errors into refusals that name the cause. */
export async function refusingAs<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  try {
    return await task()
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error
    const cause = error.message.split(',')[0]
    const code = isMissing(error) ? 'E_NOT_FOUND' : 'E_ACCESS'
    throw new HashlineError(code, `Cannot use ${abridge(path)} (${cause}). Fix that and retry.`, { cause: error })
  }
}
