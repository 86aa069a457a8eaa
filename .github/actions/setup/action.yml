name: Set up
description: Node, pnpm, the dependencies and, on Linux, a working bubblewrap

inputs:
  node:
    description: The Node version
    required: true

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
      with:
        version: 11.29.1
    - uses: actions/setup-node@v4
      with:
        node-version: ${{ inputs.node }}
        cache: pnpm
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq bubblewrap
        # Ubuntu keeps unprivileged programs from making the user namespace that bubblewrap needs.
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - shell: bash
      run: pnpm install --frozen-lockfile
