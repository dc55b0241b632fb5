process.on('message', ({ test }) => {
  if (test.id === 'crashes') process.kill(process.pid, 'SIGKILL');
  else if (test.id === 'has no driver') process.send({ fatal: 'no Vulkan' });
  else if (test.id !== 'hangs') process.send({ verdict: { status: 'passed' } });
});
