- insert:
    - id: group-work
      name: '@dsh-muster/group-work'
