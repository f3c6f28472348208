package emit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// facts are the answers that a dictionary always gives: to the reader's tests such as
// d.exact(), by the method's name, and to such as d.OrderV1 != nil, by the field's.
type facts map[string]bool

func factsOf(d *dawg.Dict) facts {
	s := cmp.Or(d.SpellingV1, new(dawg.SpellingV1))
	known := facts{
		"isCompact": d.V1.Bits != "", "isHashed": !d.Fast() && d.V1.Bits == "", "hasTags": d.MapV1 != nil && d.MapV1.Tagged,
		"hasFingerprints": d.HashV1 != nil && d.HashV1.Prints != "",
		"exact":           s.Exact, "verbatim": s.Exact && !s.ASCIICase, "looseSpaces": s.Spaces, "finalSigma": s.FinalSigma,
		"FileV1": false, "KeysV1": d.KeysV1 != nil, "OrderV1": d.OrderV1 != nil, "WeightsV1": d.WeightsV1 != nil, "SpellingV1": d.SpellingV1 != nil,
	}
	if d.WideV1 == nil { // else the dictionary of bytes inside it answers otherwise
		known["isWide"], known["isFast"] = false, d.Fast()
	}
	return known
}

// specialize cuts out the code that cannot run for d, and type-checks the rest.
func (c *readerCopy) specialize(d *dawg.Dict) (err error) {
	known := factsOf(d)
	for _, file := range c.files {
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.BlockStmt:
				n.List = known.statements(n.List)
			case *ast.CaseClause:
				n.Body = known.statements(n.Body)
			}
			return true
		})
	}
	// A cut may leave a variable unused, and its removal another. With no importer, this also holds the reader to no imports and Go 1.18.
	for {
		c.info = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
		unused := map[token.Pos]bool{}
		c.pkg, err = (&types.Config{GoVersion: "go1.18", Error: func(err error) {
			if e := err.(types.Error); e.Soft {
				unused[e.Pos] = true
			}
		}}).Check("dawg", c.fset, c.files, c.info)
		if err == nil || !c.blank(unused) {
			return err
		}
	}
}

// truth returns the value of an expression that is the constant true or false.
func truth(e ast.Expr) (value, ok bool) {
	id, isName := ast.Unparen(e).(*ast.Ident)
	return isName && id.Name == "true", isName && (id.Name == "true" || id.Name == "false")
}

// expression returns a condition with the facts in their places.
func (known facts) expression(e ast.Expr) ast.Expr {
	constant := func(value bool) ast.Expr { return &ast.Ident{NamePos: e.Pos(), Name: strconv.FormatBool(value)} }
	fact := func(x ast.Expr) (value, ok bool) {
		if s, isSelector := x.(*ast.SelectorExpr); isSelector {
			value, ok = known[s.Sel.Name]
		}
		return value, ok
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		e.X = known.expression(e.X)
	case *ast.UnaryExpr:
		e.X = known.expression(e.X)
		if value, ok := truth(e.X); ok && e.Op == token.NOT {
			return constant(!value)
		}
	case *ast.CallExpr:
		if value, ok := fact(e.Fun); ok {
			// A zero Cursor has no dictionary, and so no layout.
			if s := e.Fun.(*ast.SelectorExpr); value && strings.HasPrefix(s.Sel.Name, "is") && types.ExprString(s.X) != "d" {
				return &ast.BinaryExpr{X: s.X, Op: token.NEQ, Y: &ast.Ident{NamePos: e.Rparen, Name: "nil"}}
			}
			return constant(value)
		}
	case *ast.BinaryExpr:
		if value, ok := fact(e.X); ok && types.ExprString(e.Y) == "nil" {
			return constant(value == (e.Op == token.NEQ))
		} else if e.Op != token.LAND && e.Op != token.LOR {
			break
		}
		e.X, e.Y = known.expression(e.X), known.expression(e.Y)
		decides := e.Op == token.LOR
		if value, ok := truth(e.X); ok && value == decides {
			return e.X
		} else if ok {
			return e.Y
		}
		if value, ok := truth(e.Y); ok && value != decides {
			return e.X
		} else if ok && !hasEffects(e.X) {
			return e.Y
		}
	}
	return e
}

// hasEffects reports whether an expression changes anything. In the reader, only calls of yield, next and Next do.
func hasEffects(e ast.Expr) bool {
	text := types.ExprString(e)
	return strings.Contains(text, "yield") || strings.Contains(text, "ext(")
}

// statements returns a list with no branch that is never taken, and nothing after a return or a break.
func (known facts) statements(list []ast.Stmt) (kept []ast.Stmt) {
	for _, s := range list {
		kept = append(kept, known.statement(s)...)
		if n := len(kept); n > 0 && leaves(kept[n-1]) {
			break
		}
	}
	return kept
}

// leaves reports whether the statement after s is never reached.
func leaves(s ast.Stmt) bool {
	if block, ok := s.(*ast.BlockStmt); ok && len(block.List) > 0 {
		return leaves(block.List[len(block.List)-1])
	} else if test, ok := s.(*ast.IfStmt); ok {
		return leaves(test.Body) && leaves(test.Else)
	}
	_, isReturn := s.(*ast.ReturnStmt)
	_, isJump := s.(*ast.BranchStmt)
	return isReturn || isJump
}

func (known facts) statement(s ast.Stmt) []ast.Stmt {
	inPlace := func(expressions []ast.Expr) {
		for i, e := range expressions {
			expressions[i] = known.expression(e)
		}
	}
	switch s := s.(type) {
	case *ast.ReturnStmt:
		inPlace(s.Results)
	case *ast.AssignStmt:
		inPlace(s.Rhs)
	case *ast.CaseClause:
		inPlace(s.List)
	case *ast.BlockStmt:
		s.List = known.statements(s.List)
		if !slices.ContainsFunc(s.List, declares) {
			return s.List
		}
	case *ast.ForStmt:
		if s.Cond != nil {
			s.Cond = known.expression(s.Cond)
			if value, ok := truth(s.Cond); ok && !value && (s.Init == nil || declares(s.Init)) {
				return nil
			}
		}
	case *ast.IfStmt:
		s.Cond = known.expression(s.Cond)
		if value, ok := truth(s.Cond); ok {
			taken := &ast.BlockStmt{Lbrace: s.Pos(), Rbrace: s.End(), List: []ast.Stmt{s.Init, s.Else}}
			if value {
				taken.List = append(taken.List[:1], s.Body.List...)
			}
			taken.List = slices.DeleteFunc(taken.List, func(s ast.Stmt) bool { return s == nil })
			return known.statement(taken)
		}
		if s.Body.List = known.statements(s.Body.List); s.Else != nil {
			other := known.statement(s.Else)
			if s.Else = nil; len(other) == 1 && isBranch(other[0]) {
				s.Else = other[0]
			} else if len(other) > 0 {
				s.Else = &ast.BlockStmt{Lbrace: s.Body.Rbrace, List: other}
			}
		}
	}
	return []ast.Stmt{s}
}

func isBranch(s ast.Stmt) bool {
	_, isIf := s.(*ast.IfStmt)
	_, isBlock := s.(*ast.BlockStmt)
	return isIf || isBlock
}

func declares(s ast.Stmt) bool {
	assignment, isAssignment := s.(*ast.AssignStmt)
	_, isDeclaration := s.(*ast.DeclStmt)
	return isDeclaration || isAssignment && assignment.Tok == token.DEFINE
}

// blank puts _ for each variable that is declared at one of the positions, and reports whether there was one.
func (c *readerCopy) blank(unused map[token.Pos]bool) (found bool) {
	for _, file := range c.files {
		for n := range ast.Preorder(file) {
			var names []*ast.Ident
			assignment, isAssignment := n.(*ast.AssignStmt)
			if spec, ok := n.(*ast.ValueSpec); ok {
				names = spec.Names
			}
			for i := 0; isAssignment && i < len(assignment.Lhs); i++ {
				if id, ok := assignment.Lhs[i].(*ast.Ident); ok {
					names = append(names, id)
				}
			}
			for _, id := range names {
				if object := c.info.ObjectOf(id); object != nil && id.Name != "_" && unused[object.Pos()] {
					id.Name, found = "_", true
				}
			}
			if isAssignment && declares(assignment) && !slices.ContainsFunc(names, func(id *ast.Ident) bool { return id.Name != "_" && c.info.Defs[id] != nil }) {
				assignment.Tok = token.ASSIGN
			}
		}
	}
	return found
}
