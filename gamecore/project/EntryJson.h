#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// Paths in a project's file are relative to `folder`, or absolute if that is empty.
Json pathToJson(const QString& path, const QString& folder);
QString pathFromJson(const JsonNode& node, const QString& folder);

/// One entry of a catalog as it stands in project.json.
template <class T>
Json entryToJson(const T& entry, const QString& folder);

/// Reads no other file, so a sprite comes without pixels and a sound without samples.
template <class T>
T entryFromJson(const JsonNode& node, const QString& folder);

/// The type of the entries of the catalog that forEachCatalog() points at.
template <class Member>
using EntryOf = typename std::remove_cvref_t<std::invoke_result_t<Member, Content&>>::Entry;

/// A project.json with no entries.
Json emptyProjectJson();
/// Fails unless `bytes` are a project of a version that this program knows.
Json parseProjectJson(const QByteArray& bytes);

} // namespace sprout
