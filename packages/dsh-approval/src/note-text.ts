import { commentWithPlace } from '@hashline/dsh-shared/line-comments'
import { hasComment, type Note } from './protocol.ts'

/** Everything that the person wrote in a note, as the model reads it. */
export function noteAsText({ comment, lineComments }: Note): string {
  const onLines = lineComments.filter((line) => hasComment(line.comment)).map(commentWithPlace)
  return [comment, ...onLines].filter(hasComment).join('\n\n')
}
