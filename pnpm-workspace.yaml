packages:
  - packages/*
  - presets/*
  - verify
  - tools

verifyDepsBeforeRun: install

catalog:
  '@deepseek-ai/cordis': 4.0.2
  '@deepseek-ai/dsh': 0.1.0-rc.8
  '@deepseek-ai/dsh-agent': 0.1.0-rc.8
  '@deepseek-ai/dsh-commands': 0.1.0-rc.8
  '@deepseek-ai/dsh-compaction': 0.1.0-rc.8
  '@deepseek-ai/dsh-fs': 0.1.0-rc.8
  '@deepseek-ai/dsh-home-paths': 0.1.0-rc.8
  '@deepseek-ai/dsh-llm': 0.1.0-rc.8
  '@deepseek-ai/dsh-sandbox': 0.1.0-rc.8
  '@deepseek-ai/dsh-sandbox-policy': 0.1.0-rc.8
  '@deepseek-ai/dsh-session': 0.1.0-rc.8
  '@deepseek-ai/dsh-session-persistence': 0.1.0-rc.8
  '@deepseek-ai/dsh-shell': 0.1.0-rc.8
  '@deepseek-ai/dsh-subagent': 0.1.0-rc.8
  '@deepseek-ai/dsh-system-prompt': 0.1.0-rc.8
  '@deepseek-ai/dsh-tool-bash': 0.1.0-rc.8
  '@deepseek-ai/dsh-tool-pwsh': 0.1.0-rc.8
  '@deepseek-ai/dsh-tools': 0.1.0-rc.8
  '@deepseek-ai/dsh-user-approval': 0.1.0-rc.8
  '@deepseek-ai/dsh-user-questions': 0.1.0-rc.8
  '@deepseek-ai/schemastery': 3.18.2
  commander: ^15.0.0
  tsdown: ~0.23.10
  yaml: ^2.9.1
  zod: ^4.1.0

# DSH 0.1.0-rc.8 boots only on these; newer ones end in "requires the Cordis HMR service".
overrides:
  '@deepseek-ai/cordis': 4.0.2
  '@deepseek-ai/cordis-plugin-group': 1.0.2
  '@deepseek-ai/cordis-plugin-hmr': 1.0.17
  '@deepseek-ai/cordis-plugin-include': 1.0.7
  '@deepseek-ai/cordis-plugin-loader': 1.0.3
  '@deepseek-ai/cordis-plugin-timer': 1.1.4
  '@deepseek-ai/cosmokit': 1.8.3
  '@deepseek-ai/schemastery': 3.18.2

# The plugin runs in rolldown, which tsdown brings.
packageExtensions:
  rollup-plugin-license:
    peerDependenciesMeta:
      rollup:
        optional: true

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  koffi: true
  msgpackr-extract: false
  node-pty: true
  opencode-ai: true
  protobufjs: false
  yarn: false
