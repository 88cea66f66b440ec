// Usage: node offlineGemini.cjs GEMINI_SCRIPT. Runs the real Gemini CLI against a mock model on loopback.
// The model asks to run a command, and then says that it is done, each time once a file `answer` appears.
const { spawn } = require('node:child_process');
const { existsSync, rmSync } = require('node:fs');
const { createServer } = require('node:http');
const { text } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');

const CALL = { functionCall: { name: 'run_shell_command', args: { command: 'mkdir approved' } } };

const model = createServer(async (request, response) => {
  const body = await text(request);
  if (!request.url.includes('streamGenerateContent')) {
    return response.writeHead(404).end();
  }
  while (!existsSync('answer')) {
    await sleep(50);
  }
  rmSync('answer');
  const part = body.includes('functionResponse') ? { text: 'Done.' } : CALL;
  const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(`data: ${JSON.stringify({ candidates })}\n\n`);
});

model.listen(0, '127.0.0.1', () => {
  const { PATH, HOME, TERM, RECESS_WINDOW } = process.env;
  const env = {
    ...{ PATH, HOME, TERM, RECESS_WINDOW },
    GEMINI_API_KEY: 'mock',
    GOOGLE_GEMINI_BASE_URL: `http://127.0.0.1:${model.address().port}`,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
  };
  spawn(process.execPath, [process.argv[2]], { env, stdio: 'inherit' }).on('exit', process.exit);
});
