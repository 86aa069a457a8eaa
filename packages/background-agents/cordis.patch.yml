- insert:
    - id: background-agents
      name: '@dsh-muster/background-agents'
