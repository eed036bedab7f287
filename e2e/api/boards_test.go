//go:build unix

package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
)

// seat puts the players A, B, C and so on on the default board, in that order.
func seat(t *testing.T, h *host, scores ...int) (seated []boardtest.Player) {
	for i, score := range scores {
		seated = append(seated, h.player(t))
		seated[i].Submit(api.Submission{Nickname: string(rune('A' + i)), Score: score})
	}
	return seated
}

func TestEqualScoresShareARankWithTheEarlierFirst(t *testing.T) {
	seated := seat(t, trusting(t), 100, 20000, 100, 127, 128, 100, 50)
	seated[0].Submit(api.Submission{Nickname: "A", Score: 100})
	seated[0].Sees("", "1 B 20000", "2 E 128", "3 D 127", "4 A 100", "4 C 100", "4 F 100", "7 G 50")
	seated[0].Submit(api.Submission{Nickname: "A", Score: 128})
	seated[0].Sees("period=+Week&board=NORMAL&limit=4", "1 B 20000", "2 E 128", "2 A 128", "4 D 127")
}

func TestPagingNeitherRepeatsNorSkipsWhileScoresArrive(t *testing.T) {
	h := trusting(t)
	p := seat(t, h, 90, 80, 80, 80, 80, 70)[0]
	first := p.Page("limit=3")
	h.player(t).Submit(api.Submission{Nickname: "New", Score: 95})
	second := p.Page("limit=3&after=" + first.Next)
	got := boardtest.Lines(slices.Concat(first.Entries, second.Entries))
	if got != "1 A 90, 2 B 80, 2 C 80, 3 D 80, 3 E 80, 7 F 70" || first.Total != 6 || second.Total != 7 || second.Next != "" {
		t.Errorf("the pages are %+v and %+v", first, second)
	}
}

func TestAPlayerSeesTheirRankAmongTheirNeighbours(t *testing.T) {
	h := trusting(t)
	seated := append(seat(t, h, 90, 80, 80, 80, 80, 70, 60), h.player(t))
	for i, want := range map[int]string{
		0: "1 A 90, 2 B 80, 2 C 80",
		4: "2 C 80, 2 D 80, 2 E 80, 6 F 70, 7 G 60",
		6: "2 E 80, 6 F 70, 7 G 60",
		7: "",
	} {
		page := seated[i].Page("limit=1&player=" + strings.ToUpper(seated[i].ID().String()))
		if got := boardtest.Lines(page.Around); got != want || len(page.Entries) != 1 {
			t.Errorf("around player %d are [%s], want [%s]", i, got, want)
		}
	}
}

func TestNicknamesAreShownAsTypedAndStayText(t *testing.T) {
	h := verifying(t)
	for _, name := range []string{"지렁이왕", "ㅋㅋㅋ", "José", "❤️", "O'Brien", "Dickens", "<script>x()", `'); DROP TABLE x`, "=1+1", `a="b" \n`, "007"} {
		p := h.player(t)
		run := short(p.Endless(1))
		run.Nickname = name
		p.Submit(run)
		if !slices.ContainsFunc(p.Page("limit=100").Entries, func(e api.Entry) bool { return e.Nickname == name }) {
			t.Errorf("%s is not on the board", name)
		}
	}
	if raw := h.player(t).Get(api.PathScores + "?limit=100"); strings.Contains(string(raw.Body), "<") || raw.Header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("a browser could take this for markup: %s", raw.Body)
	}
}

func TestBadNicknamesAreRefusedWithACodeToTranslate(t *testing.T) {
	p := verifying(t).player(t)
	run := short(p.Endless(1))
	for name, code := range map[string]api.Code{
		"": api.NicknameEmpty, "\u3164\u200b": api.NicknameEmpty, strings.Repeat("왕", 17): api.NicknameTooLong,
		"Z\u0351\u036b\u0343\u036a": api.NicknameCharacters, "abc\u202edef": api.NicknameCharacters,
		"sh1t": api.NicknameOffensive, "씨발": api.NicknameOffensive, "Big TURNIP": api.NicknameOffensive, "순무": api.NicknameOffensive,
	} {
		run.Nickname = name
		p.Post(run).Refused(unprocessable, code)
		p.Call(http.MethodPut, api.PathPlayer, api.Player{Nickname: name}).Refused(unprocessable, code)
	}
	p.Sees("")
}

func TestRenamingChangesEveryBoardInTheNormalForm(t *testing.T) {
	p := seat(t, trusting(t), 50, 40)[0]
	p.Sees("period=week", "1 A 50", "2 B 40")
	var renamed api.Player
	p.Call(http.MethodPut, api.PathPlayer, api.Player{Nickname: "  Jose\u0301 "}).OK(&renamed)
	if renamed.Nickname != "José" {
		t.Errorf("renamed to %+q", renamed.Nickname)
	}
	for _, period := range []string{"today", "week", "all"} {
		p.Sees("period="+period, "1 José 50", "2 B 40")
	}
}

func TestAPlayerCanDeleteTheirOwnEntries(t *testing.T) {
	h := verifying(t)
	leaver, stayer := h.player(t), h.player(t)
	stays := short(stayer.Endless(1))
	stayer.Submit(stays)
	leaver.Submit(boardtest.Beating(leaver.Endless(1), stays.Score))
	recording := leaver.Page("").Entries[0].Recording

	for range 2 {
		leaver.Call(http.MethodDelete, api.PathPlayer, nil).OK(nil)
	}
	leaver.Sees("", boardtest.First(stays))
	leaver.Get(api.PathRecordings+recording).Refused(http.StatusNotFound, api.NotFound)
	if bests := h.bests(t); len(bests) != 1 || leaver.Page("period=today").Total != 1 {
		t.Errorf("still stored: %v", bests)
	}
}

func TestAPageOnAnotherOriginMayCallEveryPlayerRoute(t *testing.T) {
	p := verifying(t).player(t)
	for path, methods := range map[string]string{api.PathScores: "GET, POST", api.PathPlayer: "DELETE, PUT"} {
		preflight := p.Call(http.MethodOptions, path, nil)
		preflight.OK(nil)
		if h := preflight.Header; h.Get("Access-Control-Allow-Origin") != "*" || h.Get("Access-Control-Allow-Methods") != methods ||
			h.Get("Access-Control-Allow-Headers") != "Authorization, Content-Type" {
			t.Errorf("the preflight for %s has %v", path, h)
		}
	}
	for _, answer := range []boardtest.Answer{p.Get(api.PathScores), p.Post(nil)} {
		if answer.Header.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("an answer of %d has %v", answer.Status, answer.Header)
		}
	}
}

func TestThePageIsOnTheSameOriginUnderAStrictPolicy(t *testing.T) {
	p := verifying(t).player(t)
	page := p.Get("")
	policy := page.Header.Get("Content-Security-Policy")
	if !strings.Contains(string(page.Body), "Slither Bloom") || !strings.HasPrefix(policy, "default-src 'none'") ||
		strings.Contains(policy, "unsafe-inline") || page.Header.Get("Cache-Control") != "no-cache" || page.Header.Get("ETag") == "" {
		t.Errorf("the page came as %d %v", page.Status, page.Header)
	}
	if missing := p.Get("nothing.js"); missing.Status != http.StatusNotFound {
		t.Errorf("a missing file came as %d", missing.Status)
	}
}
