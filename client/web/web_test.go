package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

var handler = Handler()

// request serves one request, whose headers are pairs of a name and a value.
func request(method, target string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

func built(t *testing.T, name string) string {
	t.Helper()
	content, err := dist.ReadFile("dist/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		paths             string
		status            int
		contentType, body string
	}{
		{"/ /?x=1 /m/abc /c/abc /p/wei%C3%9F /leaders /contests /account /new/alak", 200, "text/html", built(t, "index.html")},
		{"/nowhere /m /m/ /m/abc/def /index.html /assets /dist/index.html", 404, "text/html", built(t, "index.html")},
		{"/assets/app.js", 200, "text/javascript", built(t, "assets/app.js")},
		{"/assets/app.css", 200, "text/css", built(t, "assets/app.css")},
		{"/assets/ /assets/missing.js /assets/%2e%2e/index.html", 404, "text/plain", "404 page not found\n"},
	} {
		for target := range strings.FieldsSeq(c.paths) {
			w := request("GET", target)
			if got := w.Header().Get("Content-Type"); w.Code != c.status || !strings.HasPrefix(got, c.contentType) || w.Body.String() != c.body {
				t.Errorf("%s: got %d, %s, %.40q; want %d, %s, %.40q", target, w.Code, got, w.Body, c.status, c.contentType, c.body)
			}
		}
	}
}

func TestOnlyGetAndHead(t *testing.T) {
	for method, want := range map[string]int{"HEAD": 200, "POST": 405, "PUT": 405, "OPTIONS": 405} {
		for _, target := range []string{"/", "/assets/app.js"} {
			if got := request(method, target).Code; got != want {
				t.Errorf("%s %s: got %d, want %d", method, target, got, want)
			}
		}
	}
}

func TestEveryResponseHasTheSecurityHeaders(t *testing.T) {
	for _, target := range []string{"/", "/nowhere", "/assets/app.js", "/assets/missing.js"} {
		for name, want := range map[string]string{
			"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; " +
				"manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
			"X-Content-Type-Options": "nosniff",
			"Referrer-Policy":        "same-origin",
		} {
			if got := request("GET", target).Header().Get(name); got != want {
				t.Errorf("%s: %s is %q, want %q", target, name, got, want)
			}
		}
	}
}

func TestRevalidation(t *testing.T) {
	script := request("GET", "/assets/app.js").Header()
	if got := script.Get("Cache-Control"); got != "no-cache" {
		t.Errorf("Cache-Control is %q", got)
	}
	scriptTag, indexTag := script.Get("ETag"), request("GET", "/").Header().Get("ETag")
	for _, c := range []struct {
		target, etag string
		want         int
	}{
		{"/assets/app.js", scriptTag, http.StatusNotModified},
		{"/assets/app.css", scriptTag, http.StatusOK},
		{"/m/abc", indexTag, http.StatusNotModified},
		{"/nowhere", indexTag, http.StatusNotFound},
	} {
		if got := request("GET", c.target, "If-None-Match", c.etag).Code; got != c.want {
			t.Errorf("%s: got %d, want %d", c.target, got, c.want)
		}
	}
}

func TestOnlyHashedFilesAreKeptForGood(t *testing.T) {
	want := map[string]string{"/": "no-cache", "/assets/app.css": "no-cache", hashedPrefix + "missing.js": ""}
	hashed, err := dist.ReadDir("dist/assets/hashed")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range hashed {
		want[hashedPrefix+entry.Name()] = "max-age=31536000, immutable"
	}
	for target, want := range want {
		if got := request("GET", target).Header().Get("Cache-Control"); got != want {
			t.Errorf("%s: Cache-Control is %q, want %q", target, got, want)
		}
	}
}

func TestGzip(t *testing.T) {
	for target, name := range map[string]string{"/assets/app.js": "assets/app.js", "/nowhere": "index.html"} {
		w := request("GET", target, "Accept-Encoding", "gzip, deflate, br")
		if w.Header().Get("Content-Encoding") != "gzip" || w.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%s: the headers are %v", target, w.Header())
		}
		r, err := gzip.NewReader(w.Body)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, []byte(built(t, name))) {
			t.Errorf("%s: got %.40q, %v", target, got, err)
		}
	}
}

func TestRangesAreIgnored(t *testing.T) {
	w := request("GET", "/assets/app.js", "Range", "bytes=0-0,0-0")
	if w.Code != 200 || w.Body.String() != built(t, "assets/app.js") {
		t.Errorf("got status %d and %d bytes, want the whole file", w.Code, w.Body.Len())
	}
}

func TestAcceptsGzip(t *testing.T) {
	for header, want := range map[string]bool{
		"gzip": true, "br, GZIP": true, "br;q=1.0, gzip; q=0.5": true,
		"": false, "identity": false, "gzip;q=0": false, "gzip;q=0.000, br": false, "gzip;q=x": false, "notgzip": false,
	} {
		if got := acceptsGzip(header); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}

func FuzzAcceptsGzip(f *testing.F) {
	f.Add("br;q=1.0, gzip; q=0.5")
	f.Fuzz(func(t *testing.T, header string) {
		if acceptsGzip(header) && !strings.Contains(strings.ToLower(header), "gzip") {
			t.Error("it accepts gzip without naming it")
		}
		if acceptsGzip("gzip;q=0," + header) {
			t.Error("it accepts gzip after refusing it")
		}
	})
}
