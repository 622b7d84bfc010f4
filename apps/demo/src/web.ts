import { type Dsh, type ScriptedModel, WebApp } from '@hashline/testkit'
import { SHOP } from './shop.ts'
import { playTour, REVIEW_MODE } from './tour.ts'

/** Serves until the person presses Ctrl+C. */
export async function servePanel(dsh: Dsh): Promise<void> {
  const workspace = dsh.createWorkspace(SHOP)
  const server = await dsh.serve({ workspace, patch: REVIEW_MODE })
  try {
    await new WebApp(server).createSession(workspace)
    console.log(`\nOpen ${server.url} and send any message. The script asks for three approvals.`)
    console.log('The first drops an admin check: untick that hunk, or click its line number to comment.')
    console.log('When the turn ends, press Review under it to revert a hunk, or Rewind to go back to before it.')
    console.log(`It works in ${workspace}, which is removed when you press Ctrl+C.`)
    await new Promise((resolve, reject) => {
      process.on('SIGINT', resolve).on('SIGTERM', resolve)
      playEveryConversation(server.model, workspace, reject).catch(reject)
    })
  } finally {
    await server.stop()
  }
}

async function playEveryConversation(model: ScriptedModel, workspace: string, onError: (error: unknown) => void) {
  for (;;) playTour(await model.nextAgent(), workspace).catch(onError)
}
