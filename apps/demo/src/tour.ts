import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf, escalated, type ScriptedAgent, textOf, type ToolCall } from '@hashline/testkit'
import { SHOP } from './shop.ts'

/** A script cannot follow a comment, so all it can adjust is this number. */
type Proposal = (threshold: number) => ToolCall

export const REVIEW_MODE = [{ id: 'hashline-approval', config: { reviewEdits: true } }]

/** Answers each message with a change of two files, an overwrite and a command, in `workspace` whichever folder is open. */
export async function playTour(agent: ScriptedAgent, workspace: string): Promise<never> {
  for (;;) {
    await agent.request()
    for (const [name, content] of Object.entries(SHOP)) writeFileSync(join(workspace, name), content)
    await agent.say(
      `${await propose(agent, await prepare(agent, workspace))}\n\nTry Review and Rewind below, or send any message to go again.`,
    )
  }
}

export async function prepare(agent: ScriptedAgent, workspace: string): Promise<Proposal[]> {
  const [cart, routes, notes] = Object.keys(SHOP).map((name) => join(workspace, name))
  const [cartRows = '', routeRows = ''] = await agent.callTogether(
    ['hashline_read', { path: cart }],
    ['hashline_read', { path: routes }],
    ['read', { file_path: notes }],
  )
  const changeFiles: Proposal = (threshold) => {
    const edits = [
      {
        path: cart,
        from: anchorOf(cartRows, '  return goods + SHIPPING'),
        text: `  return goods > ${threshold * 10} ? goods : goods + SHIPPING`,
      },
      // What a reviewer is there to catch.
      { path: routes, from: anchorOf(routeRows, '  requireAdmin(request)'), text: '' },
      {
        path: routes,
        from: anchorOf(routeRows, '  const price = calcTotal(items, discount)'),
        old: 'discount',
        text: 'discount ?? 0',
      },
    ]
    return ['hashline_edit', { edits }]
  }
  return [
    changeFiles,
    (threshold) => ['write', { file_path: notes, content: `# Notes\n\nShipping is free above ${threshold * 10}.\n` }],
    (threshold) =>
      escalated('bash', {
        command: `head -n ${threshold} NOTES.md > CHANGES.md`,
        workdir: workspace,
        description: 'Start a list of changes',
        justification: 'Copy the notes.',
      }),
  ]
}

/** Makes each call, with one adjusted try after a rejection that has a comment. Returns the closing words. */
async function propose(agent: ScriptedAgent, proposals: Proposal[]): Promise<string> {
  const heard: string[] = []
  for (const proposal of proposals) {
    for (const threshold of [5, 10]) {
      const [id] = await agent.send(proposal(threshold))
      const { messages } = await agent.request()
      const [result = '', ...later] = messages
        .slice(messages.findIndex((message) => message.tool_call_id === id))
        .map(textOf)
      const comments = later.filter((text) => text.includes('with this comment:'))
      heard.push(...comments)
      if (!result.includes('the user rejected')) break
      if (!comments.length) return 'You rejected that call with no comment, so I was stopped until you wrote again.'
    }
  }
  return ['That is the end of the script.', ...heard.map((text) => `I was sent: ${text}`)].join('\n\n')
}
