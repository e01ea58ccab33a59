// What three.js's renderer mentions, although the game never asks for it. To use one of these
// features, take it off its list. The development server runs three.js whole.

/** A class whose objects have these fields and no others. */
const having = (fields: string): string => `function () { return { ${fields} }; }`;

/** Parts that the renderer sets up and calls on every frame, with the least that will do instead. */
export const STAND_INS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    WebXRManager: having(
      'enabled: false, addEventListener() {}, removeEventListener() {}, getEnvironmentBlendMode() {}, dispose() {}',
    ),
    WebGLShadowMap: having('enabled: false, render() {}'),
    WebGLEnvironments: having('get: () => null, dispose() {}'),
    WebGLClipping: having('numPlanes: 0, numIntersection: 0, init: () => false'),
    WebGLMorphtargets: having(''),
    WebGLOutput: having(''),
    WebGLUniformsGroups: having('dispose() {}'),
    FrustumArray: having(''),
    DepthTexture: having(''),
    MeshBasicMaterial: having(''),
    // The stock materials and their shaders. The renderer adds one piece of those to any shader.
    WebGLMaterials: having('refreshMaterialUniforms() {}'),
    ShaderLib: '{}',
    ShaderChunk: '{ colorspace_pars_fragment }',
    // Only bytes of red, green, blue and alpha, and no compressed formats.
    WebGLUtils:
      'function (gl) { return { convert: (format) => ({ [RGBAFormat]: gl.RGBA, [UnsignedByteType]: gl.UNSIGNED_BYTE })[format] ?? null }; }',
    _colorKeywords: '{}',
    _lut: "Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'))",
    // The background is only ever cleared.
    WebGLBackground: `function (renderer, environments, state) { return {
      setClearAlpha() {}, addToRenderList() {}, dispose() {},
      render() { state.buffers.color.setClear(0, 0, 0, 0); renderer.clear(); },
    }; }`,
    // There are no lights, so each list of them is empty.
    WebGLLights: having(
      'setup() {}, setupView() {}, state: new Proxy({ version: 0, numSpotLightShadowsWithMaps: 0 }, { get: (known, name) => known[name] ?? [] })',
    ),
  }),
);

/** Functions that only a feature which the game lacks would call. Each throws an error with its name. */
export const LEFT_OUT: readonly string[] = [
  // Stock materials
  'getDFGLUT',
  'renderTransmissionPass',
  'markUniformsLightsNeedsUpdate',
  'getToneMappingFunction',
  'getWireframeAttribute',
  // Textures other than a flat canvas
  'setValueT3D1',
  'setValueT6',
  'setValueT2DArray1',
  'initShadowTexture',
  'getPureArraySetter',
  'setTextureCube',
  'setTexture2DArray',
  'setTexture3D',
  'setupDepthTexture',
  'updateTexture',
  'rebindTextures',
  'getByteLength',
  // Colours by name, and scenes as files
  'setStyle',
  'toJSON',
  'fromJSON',
];
