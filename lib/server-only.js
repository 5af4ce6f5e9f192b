// `import "#server-only"` marks a module that must not reach a browser. package.json maps it to the `server-only`
// package in a browser's bundle, where it fails the build, and to this empty file everywhere else. The package itself
// would throw in plain Node too, where the `postcards` command and the tests run these modules.
