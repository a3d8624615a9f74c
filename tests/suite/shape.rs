//! The shape of `src`: imports go downwards, and no siblings import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree, visit, visit::Visit};

/// Each folder's layers, the highest first. What is in one layer may not import what is in an earlier one.
const LAYERS: [(&str, &[&str]); 2] = [
    ("", &["cli", "platform", "delivery", "app", "store", "view", "chat", "domain", "solver", "rules"]),
    (
        "app",
        &[
            "events dispatch timers outbox pages posts membership flood upkeep self",
            "features",
            "input",
            "request",
            "lifecycle",
            "tx tables detour changes timekeeping locking",
        ],
    ),
];
/// Folders whose members do not import each other at all.
const APART: [&str; 1] = ["app::features"];
/// Stands for the items of a folder's own `mod.rs`, which count as one more sibling.
const OWN: &str = "self";

type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that it uses, from the crate's root.
    uses: Vec<Name>,
    /// Where each name that it imports comes from.
    imported: BTreeMap<String, Name>,
    children: BTreeSet<String>,
}

struct Reader<'a> {
    name: &'a Name,
    module: Module,
}

impl Reader<'_> {
    /// `None` for another crate's.
    fn absolute(&self, path: &[String]) -> Option<Name> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let (base, rest) = match path.first()?.as_str() {
            "crate" => (&[][..], &path[1..]),
            "self" => (&self.name[..], &path[1..]),
            first if ups > 0 || self.module.children.contains(first) => {
                (&self.name[..self.name.len() - ups], &path[ups..])
            }
            _ => return None,
        };
        Some(base.iter().chain(rest).filter(|part| *part != "self").cloned().collect())
    }

    fn import(&mut self, mut path: Name, tree: &UseTree, is_used_here: bool) {
        let (last, known_as) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_used_here);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree, is_used_here));
            }
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(name) => (name.ident.to_string(), name.rename.to_string()),
            UseTree::Glob(_) => ("self".to_owned(), "*".to_owned()),
        };
        path.push(last);
        if let Some(path) = self.absolute(&path) {
            self.module.uses.extend(is_used_here.then(|| path.clone()));
            self.module.imported.insert(known_as, path);
        }
    }
}

impl Visit<'_> for Reader<'_> {
    /// Passing a child's item on is not using it.
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_used_here = matches!(item.vis, syn::Visibility::Inherited) || self.module.children.is_empty();
        self.import(Vec::new(), &item.tree, is_used_here);
    }

    /// The only inline modules are tests and small private helpers.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        let passed_on = self.module.imported.get(&parts[0]).cloned();
        self.module.uses.extend(self.absolute(&parts).filter(|_| parts.len() > 1).or(passed_on));
        visit::visit_path(self, path);
    }
}

fn read(name: Name, source: &impl Fn(&Name) -> String, modules: &mut BTreeMap<Name, Module>) {
    let file = syn::parse_file(&source(&name)).unwrap();
    let child = |item: &Item| match item {
        Item::Mod(module) if module.content.is_none() && module.ident != "tests" => Some(module.ident.to_string()),
        _ => None,
    };
    let children: BTreeSet<_> = file.items.iter().filter_map(child).collect();
    for child in &children {
        read([&name[..], std::slice::from_ref(child)].concat(), source, modules);
    }
    let mut reader = Reader { name: &name, module: Module { children, ..Module::default() } };
    reader.visit_file(&file);
    let module = reader.module;
    modules.insert(name, module);
}

/// The module that defines what a path names.
fn home(path: &[String], modules: &BTreeMap<Name, Module>) -> Name {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    match path.get(depth).and_then(|item| modules[&path[..depth]].imported.get(item)) {
        Some(origin) if origin[..] != path[..=depth] => home(origin, modules),
        _ => path[..depth].to_vec(),
    }
}

fn circle_from<'a>(trail: &mut Vec<&'a str>, edges: &'a BTreeSet<(String, String)>) -> bool {
    let last = trail[trail.len() - 1];
    edges.iter().filter(|(from, _)| from == last).any(|(_, to)| {
        let (closes, is_new) = (to == trail[0], !trail.contains(&to.as_str()));
        trail.push(to);
        closes || (is_new && circle_from(trail, edges)) || trail.pop().is_none()
    })
}

fn faults(source: impl Fn(&Name) -> String) -> BTreeSet<String> {
    let mut modules = BTreeMap::new();
    read(Vec::new(), &source, &mut modules);
    let mut imports: BTreeMap<String, BTreeSet<(String, String)>> = BTreeMap::new();
    for (user, module) in &modules {
        for used in module.uses.iter().map(|path| home(path, &modules)).filter(|used| used != user) {
            let depth = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            let member = |name: &Name| name.get(depth).map_or(OWN, String::as_str).to_owned();
            imports.entry(user[..depth].join("::")).or_default().insert((member(user), member(&used)));
        }
    }
    let mut faults = BTreeSet::new();
    for (folder, edges) in &imports {
        let layers = LAYERS.iter().find(|(layered, _)| layered == folder).map(|(_, layers)| *layers);
        let layer = |member: &str| layers?.iter().position(|layer| layer.split(' ').any(|name| name == member));
        for (from, to) in edges {
            let mut trail = vec![from.as_str()];
            if circle_from(&mut trail, edges) && trail.iter().all(|member| *member >= from.as_str()) {
                faults.insert(format!("a circle in `{folder}`: {}", trail.join(" > ")));
            }
            if layers.is_some() && (layer(from).is_none() || layer(to).is_none()) {
                faults.insert(format!("`{from}` or `{to}` has no layer in `{folder}`"));
            } else if layer(from) > layer(to) || APART.contains(&folder.as_str()) {
                faults.insert(format!("in `{folder}`, `{from}` must not import `{to}`"));
            }
        }
    }
    faults
}

fn source(name: &Name) -> String {
    let path = Path::new("src").join(name.join("/"));
    let files = [path.join("lib.rs"), path.join("mod.rs"), path.with_extension("rs")];
    files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap()
}

#[test]
fn imports_go_downwards_with_no_circle() {
    assert_eq!(faults(source), BTreeSet::new());
}

#[test]
fn no_folder_holds_more_than_sixteen_files() {
    let mut modules = BTreeMap::new();
    read(Vec::new(), &source, &mut modules);
    for folder in modules.keys().map(|name| Path::new("src").join(name.join("/"))).filter(|path| path.is_dir()) {
        let files = fs::read_dir(&folder).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
        assert!(files.count() <= 16, "group the files of {folder:?}");
    }
}

#[test]
fn a_planted_import_is_found() {
    for (module, line, fault) in [
        ("app/lifecycle/start", "use super::settle;", "a circle in `app::lifecycle`"),
        ("rules/side", "fn f(_: super::Game) {}", "a circle in `rules`"),
        ("app/tx", "use crate::app::request::Request;", "`tx` must not import `request`"),
        ("domain/time/clock", "use crate::view::Text;", "`domain` must not import `view`"),
        ("app/features/chat/privacy", "use crate::app::features::games::board;", "`chat` must not import `games`"),
    ] {
        let found = faults(|name| source(name) + if name.join("/") == module { line } else { "" });
        assert!(found.iter().any(|each| each.contains(fault)), "{line} gave {found:?}");
    }
}

#[test]
fn app_and_view_ask_what_a_room_can_do_and_not_what_it_is() {
    let mut modules = BTreeMap::new();
    read(Vec::new(), &source, &mut modules);
    for name in modules.keys().filter(|name| name.first().is_some_and(|top| top == "app" || top == "view")) {
        let code = source(name);
        assert!(!code.contains("Platform::") && !code.contains("RoomKind"), "{name:?}");
    }
}
