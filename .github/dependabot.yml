version: 2

updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    # Versions are pinned exactly, and `npm start` compares them with what is installed.
    versioning-strategy: increase
    # A package joins the first group that it matches. Other major updates each get their own pull request.
    groups:
      framework:
        patterns: [next, eslint-config-next, react, react-dom, "@types/react", "@types/react-dom"]
      minor-and-patch:
        patterns: ["*"]
        update-types: [minor, patch]
    ignore:
      # Later releases need Node 22, and Postcards supports 20.19.
      - dependency-name: vitest
        versions: [">=5"]
      - dependency-name: fast-check
        versions: [">=5"]
      - dependency-name: "@axe-core/playwright"
        versions: [">=4.14"]
      # The types must describe the oldest supported Node.
      - dependency-name: "@types/node"
        update-types: ["version-update:semver-major"]
      # Later releases are outside the peer ranges of typescript-eslint, Next's ESLint plugins and js-redis-server.
      - dependency-name: typescript
        versions: [">=6.1"]
      - dependency-name: eslint
        versions: [">=10"]
      - dependency-name: ioredis
        versions: [">=6"]
      # It declares Node 22, though this release runs on 20. Try each new one on Node 20 before updating.
      - dependency-name: js-redis-server

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
