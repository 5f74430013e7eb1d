// Passes OpenCode's events to `adrscout hook`, and its answers to the model.
import { execFile } from "node:child_process"

const COMMAND = ["hook", "--host", "opencode"]
const TIMEOUT_MILLISECONDS = 45_000

// Whatever goes wrong, as when a teammate lacks adrscout, the answer is empty and the work goes on.
function ask(payload) {
  return new Promise((resolve) => {
    const child = execFile("adrscout", COMMAND, { timeout: TIMEOUT_MILLISECONDS }, (error, output) => resolve(output))
    child.stdin?.on("error", () => {})
    child.stdin?.end(JSON.stringify(payload))
  })
    .then(JSON.parse)
    .catch(() => ({}))
}

export const Adrscout = async ({ directory }) => {
  const subagents = new Set()
  const contextOfCall = new Map()

  function send(event, session, fields) {
    const agent = subagents.has(session) ? session : ""
    return ask({ hook_event_name: event, session_id: session, agent_id: agent, cwd: directory, ...fields })
  }

  return {
    event: async ({ event }) => {
      if (event.type === "session.created" && event.properties.info.parentID) subagents.add(event.properties.info.id)
    },

    "chat.message": async ({ sessionID }, { message, parts }) => {
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic)
      const { context } = await send("UserPromptSubmit", sessionID, { prompt: typed.map((part) => part.text).join("\n") })
      if (context && parts.length) {
        const id = `${parts.at(-1).id}-adrscout-${parts.length}` // parts are ordered by id
        parts.push({ id, sessionID, messageID: message.id, type: "text", text: context, synthetic: true })
      }
    },

    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      const { context, denial } = await send("PreToolUse", sessionID, { tool_name: tool, tool_input: args })
      if (denial) throw new Error(denial)
      if (context) contextOfCall.set(callID, context)
    },

    "tool.execute.after": async ({ callID }, result) => {
      const context = contextOfCall.get(callID)
      if (!contextOfCall.delete(callID)) return
      if (Array.isArray(result.content)) result.content.push({ type: "text", text: context }) // an MCP tool
      else result.output += `\n\n${context}`
    },

    "experimental.session.compacting": async ({ sessionID }) => {
      await send("PreCompact", sessionID)
    },
  }
}
