// npm runs this when it installs the repository from a git URL. The workspace is pnpm's, so pnpm builds the command.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // These are about where the user's own install goes, and would send pnpm there too.
  const { npm_config_global, npm_config_prefix, npm_config_location, ...env } = process.env;
  const steps =
    'pnpm install --frozen-lockfile --ignore-scripts --filter . --filter tepui... && pnpm --filter tepui build';
  rmSync('node_modules', { recursive: true, force: true });
  execSync(`npx -y -p ${packageManager} -c "${steps}"`, { stdio: 'inherit', env: { ...env, NODE_ENV: 'development' } });
}
