- insert:
    - id: workspace-guard
      name: '@dsh-muster/workspace-guard'
