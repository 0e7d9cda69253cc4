package ortlib

// build says where the makers publish the library for one platform.
type build struct {
	wheelPlatform string
	wheelSum      string // SHA-256 of the wheel for wheelPython
	npmLibrary    string // the library's path in the npm package, below bin/napi-v6
	npmSum        string // SHA-256 of the npm package
}

// wheelPython only selects which wheel is pinned. The library in it does not use Python.
const wheelPython = "3.12"

// One npm package serves all platforms.
const npmSum = "c3779c01c59832f8c03e2c392ac3af10bf08579f1822e8b1c63cc451edb302a2"

// builds is keyed by GOOS/GOARCH.
var builds = map[string]build{
	"linux/amd64": {
		wheelPlatform: "manylinux_2_28_x86_64",
		wheelSum:      "7c65a7438632d55dfbc8a02ee60bd6cf7dd9d1ba05a43d4b851452f32338e194",
		npmLibrary:    "linux/x64/libonnxruntime.so.1",
		npmSum:        npmSum,
	},
	"linux/arm64": {
		wheelPlatform: "manylinux_2_28_aarch64",
		wheelSum:      "c6fddce0539a4898c7bef35b052ffd37935b2190e35488eab99ce91887743ea1",
		npmLibrary:    "linux/arm64/libonnxruntime.so.1",
		npmSum:        npmSum,
	},
	"darwin/arm64": {
		wheelPlatform: "macosx_14_0_arm64",
		wheelSum:      "a14c2ce45312def86b77aea651f46565e45960cf5f0721bfdff449165086ab76",
		npmLibrary:    "darwin/arm64/libonnxruntime." + Version + ".dylib",
		npmSum:        npmSum,
	},
	"windows/amd64": {
		wheelPlatform: "win_amd64",
		wheelSum:      "20c321cf187ba496e648acf6b4cf90b4d398b0d17c2a77fdaeba365b908cc1c1",
		npmLibrary:    "win32/x64/onnxruntime.dll",
		npmSum:        npmSum,
	},
	"windows/arm64": {
		wheelPlatform: "win_arm64",
		wheelSum:      "d0d1f68868e2ef30ef70998ba9bbbc5c305e9b17041e3936751c1b8aa6aade06",
		npmLibrary:    "win32/arm64/onnxruntime.dll",
		npmSum:        npmSum,
	},
}
