declare module '*.wasm' {
  /** Where the build put the file, relative to the bundle. */
  const path: string
  export default path
}
