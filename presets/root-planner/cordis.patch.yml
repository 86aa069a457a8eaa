- insert:
    - id: root-planner
      name: '@dsh-muster/root-planner'
    - id: root-planner-guard
      name: '@dsh-muster/root-planner/guard'
