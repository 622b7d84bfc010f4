packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true
  '@deepseek-ai/dsh-subprocess-local': false
  '@google/genai': false
  koffi: false
  node-pty: false
  protobufjs: false
  '@tree-sitter-grammars/tree-sitter-kotlin': false
  tree-sitter-bash: false
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-python: false
  tree-sitter-rust: false

# DSH 0.1.0-rc.8 admits newer Cordis packages than it can boot with.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
