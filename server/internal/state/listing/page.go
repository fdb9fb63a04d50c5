package listing

import (
	"math"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/page"
)

// A Query asks for one page of a list.
type Query struct {
	Player             string // whose matches; "" for the lobby
	UnfinishedOnly     bool
	WithoutInvitations bool
	Size               int    // 0 for the default
	Token              string // a Page's Next, or "" for the first page
}

// A Page is a part of a list: the unfinished matches and invitations, then the finished.
type Page struct {
	Unfinished []match.Summary
	Finished   []match.ID
	Next       string // "" on the last page
	// Interrupted is the player's latest match, if the server has ended it and the player has done
	// nothing since. Otherwise it is 0.
	Interrupted match.ID
}

// A cursor says where a page starts. Each list has parts, read from the top
// down; the page starts in one of them, below a serial number or an index.
type cursor struct {
	part  byte // one of parts
	below uint64
}

// The parts, as page tokens name them, and their order.
const (
	firstPart, invitationsPart, lastPart = 'a', 'i', 'b'

	parts = string(firstPart) + string(invitationsPart) + string(lastPart)
)

func (c cursor) String() string { return string(c.part) + strconv.FormatUint(c.below, 36) }

func parseCursor(token string) (cursor, error) {
	if token == "" {
		return cursor{firstPart, math.MaxUint64}, nil
	}
	below, err := strconv.ParseUint(token[1:], 36, 64)
	if err != nil || strings.IndexByte(parts, token[0]) < 0 {
		return cursor{}, page.InvalidToken(token)
	}
	return cursor{token[0], below}, nil
}

// List returns a page, in time that grows with the page and not with the list.
func (x *Index) List(q Query) (Page, error) {
	size, err := page.Size(q.Size)
	if err != nil {
		return Page{}, err
	}
	at, err := parseCursor(q.Token)
	if err != nil {
		return Page{}, err
	}
	p := pager{at: at, remaining: size}

	x.mu.RLock()
	defer x.mu.RUnlock()
	if q.Player == "" {
		p.addUnfinished(firstPart, x.waiting)
		p.addUnfinished(lastPart, x.playing)
	} else if own := x.players[q.Player]; own != nil {
		p.Interrupted = own.interrupted
		p.addUnfinished(firstPart, own.live)
		if !q.WithoutInvitations {
			p.addUnfinished(invitationsPart, own.invited)
		}
		if !q.UnfinishedOnly {
			p.addFinished(own.finished)
		}
	}
	return p.Page, nil
}

// A pager fills a page from the parts of a list, in order.
type pager struct {
	Page
	at        cursor
	remaining int
}

// start returns the bound below which a part is to be read.
func (p *pager) start(part byte) uint64 {
	switch {
	case p.Next != "" || strings.IndexByte(parts, part) < strings.IndexByte(parts, p.at.part):
		return 0
	case part == p.at.part:
		return p.at.below
	}
	return math.MaxUint64
}

// fits counts the item with this serial number or index, or ends the page before it
// if the page is full.
func (p *pager) fits(part byte, position uint64) bool {
	if p.remaining == 0 {
		p.Next = cursor{part, position + 1}.String()
		return false
	}
	p.remaining--
	return true
}

func (p *pager) addUnfinished(part byte, s sortedMatches) {
	for i := s.below(p.start(part)) - 1; i >= 0 && p.fits(part, s[i].serial); i-- {
		p.Unfinished = append(p.Unfinished, s[i].entry.summary)
	}
}

func (p *pager) addFinished(ids []match.ID) {
	for i := int(min(p.start(lastPart), uint64(len(ids)))) - 1; i >= 0 && p.fits(lastPart, uint64(i)); i-- {
		p.Finished = append(p.Finished, ids[i])
	}
}
